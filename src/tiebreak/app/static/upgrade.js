// Turns what the first release kept, { files, settings, tiebreaks, view, question, assumed }, into today's state.

const SEPARATORS = { withdrawn: ";", playoff: ";", correct: ";", penalty: ";", exclude: ";", column: "\n", means: "\n" };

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
