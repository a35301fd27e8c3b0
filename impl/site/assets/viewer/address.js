// The address keeps the failure and the position, to come back to or pass on.

/** Browsers limit how often an address may change. */
const PAUSE_MS = 350;

export class Address {
  constructor() {
    this.keys = new URLSearchParams();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.pause = undefined;
    this.isBehind = false;
  }

  /** Takes in what the browser's address says now. */
  read() {
    this.keys = new URLSearchParams(location.hash.slice(1));
    this.isBehind = false;
  }

  /** @param {Record<string, string>} more */
  with(more) {
    return `#${new URLSearchParams({ ...Object.fromEntries(this.keys), ...more })}`;
  }

  /** @param {number} position */
  remember(position) {
    this.keys.set("move", String(position));
    this.keys.delete("clause");
    this.isBehind = true;
    if (this.pause === undefined) this.write();
  }

  write() {
    this.pause = undefined;
    if (!this.isBehind) return;
    this.isBehind = false;
    history.replaceState(null, "", this.with({}));
    this.pause = setTimeout(() => this.write(), PAUSE_MS);
  }
}
