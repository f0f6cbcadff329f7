/** Long enough for the browser to have begun the download. */
const LIFETIME = 60_000;

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}

export function pgnFileName(white: string, black: string): string {
  const name = `${white} ${black}`.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  return `${name.replaceAll(" ", "-").slice(0, 80) || "game"}.pgn`;
}

/** Gives what to tell the person. */
export async function copy(what: string, text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `The ${what} is copied.`;
  } catch {
    return "The browser does not allow that. Select the text and copy it.";
  }
}
