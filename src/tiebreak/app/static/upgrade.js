// Turns what earlier releases kept into today's state.

const SEPARATORS = { withdrawn: ";", playoff: ";", correct: ";", penalty: ";", exclude: ";", column: "\n", means: "\n" };

/** The second release kept the file's earlier texts apart, and each category's prizes as one line. */
export function withOneHistory(record) {
  const { editor, versions, fund, ...asked } = record.asked ?? {};
  const withFile = (file) => ({ ...record.event, file, changed: [...(record.event.changed ?? []), "file"] });
  const { earlier, undone } = versions ?? { earlier: editor ? [editor.original] : [], undone: [] };
  if (fund && !fund.typed?.includes('-prizes"')) asked.fund = fund;
  return { past: earlier.map(withFile), future: undone.map(withFile), ...record, asked };
}

/** The first release kept one event, as { files, settings, tiebreaks, view, question, assumed }. */
export function upgraded({ files, settings = {}, tiebreaks, view = "standings", question = {}, assumed = {} }) {
  const event = { ...files };
  for (const [name, text] of Object.entries(settings)) {
    const value = name in SEPARATORS ? text.split(SEPARATORS[name]).map((part) => part.trim()).filter(Boolean) : text.trim();
    if (value.length) event[name] = value;
  }
  if (tiebreaks) event.tiebreaks = tiebreaks.join();
  if (event.house_rules) delete event.rules; // it was ignored
  const assume = Object.entries(assumed).filter(([, result]) => result).map(([game, result]) => `${game}=${result}`);
  return { name: files.file.name, renamed: false, event, view, asked: { whatif: { ...question, assume } } };
}
