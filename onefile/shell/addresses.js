// The app's addresses, such as /buchholz?v=1, are kept after the "#" of the file's own, whatever that is.

const APP = "https://tiebreak.invalid"; // never asked for: URL needs a base, and older browsers misread other schemes

export const parsed = (relative, base = APP) => new URL(relative, base);

export function addresses(pages) {
  // A host may also serve the file as /buchholz, and links to that page then have their usual form.
  const lastPart = `/${location.pathname.split("/").filter(Boolean).pop()}`;
  const servedAs = location.protocol !== "file:" && lastPart in pages ? lastPart : undefined;
  return {
    /** The app's address that the browser is at. */
    current() {
      if (location.hash.startsWith("#/")) return parsed(APP + location.hash.slice(1));
      return parsed(servedAs ? servedAs + location.search : "/");
    },
    /** What the browser's address must be for one of the app's. */
    hrefOf({ pathname, search }) {
      if (pathname === servedAs) return location.pathname + search;
      return `${servedAs ? location.pathname : ""}#${pathname}${search}`;
    },
  };
}
