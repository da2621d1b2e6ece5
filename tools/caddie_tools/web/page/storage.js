// The flash: one item of localStorage for each file. Only the newest tab may use it.
const FILES = "card-caddie/files/";
const OWNER = "card-caddie/owner";
const PROBE = "card-caddie/probe";
const PROBE_LENGTH = 2048; // room for a few moves
// Another tab hears of a change a moment later, so a new owner lets its last writes arrive.
const HAND_OVER_MS = 150;
const FULL = "The browser's storage is full, so moves may not be saved.";
const BLOCKED = "This browser is blocking storage, so matches are lost when the page closes. You can still download a backup.";

function put(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export class Storage {
  constructor({ onTakenOver, onTrouble }) {
    Object.assign(this, { onTakenOver, onTrouble });
    // Always one length, so that it can take the last owner's place even in full storage.
    this.token = crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");
    this.files = new Map();
  }

  // If it cannot become the owner, it plays on a copy of whatever it can read.
  async claim() {
    this.lasting = put(OWNER, this.token);
    await new Promise((resume) => setTimeout(resume, HAND_OVER_MS));
    try {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(FILES))) {
        this.files.set(key.slice(FILES.length), localStorage.getItem(key));
      }
      if (!this.lasting || !put(PROBE, "0".repeat(PROBE_LENGTH))) this.onTrouble(FULL);
      localStorage.removeItem(PROBE);
    } catch {
      this.onTrouble(BLOCKED);
    }
    addEventListener("storage", () => this.isOurs());
  }

  isOurs() {
    if (this.lasting && !this.lost && localStorage.getItem(OWNER) !== this.token) {
      this.lost = true;
      this.onTakenOver();
    }
    return !this.lost;
  }

  write(name, text) {
    if (!this.isOurs()) return false;
    if (this.lasting && !put(FILES + name, text)) {
      this.onTrouble(FULL);
      return false;
    }
    this.files.set(name, text);
    return true;
  }

  remove(name) {
    if (!this.isOurs()) return;
    if (this.lasting) localStorage.removeItem(FILES + name);
    this.files.delete(name);
  }

  // Returns whether they fitted. If not, the old files are put back.
  replace(files) {
    const fill = (entries) => {
      for (const name of [...this.files.keys()]) this.remove(name);
      return entries.every(([name, text]) => this.write(name, text));
    };
    const old = [...this.files];
    if (fill(Object.entries(files))) return true;
    fill(old);
    return false;
  }

  forFirmware() {
    return {
      names: () => JSON.stringify([...this.files.keys()]),
      read: (name) => this.files.get(name) ?? false,
      write: (name, text) => this.write(name, text),
      remove: (name) => this.remove(name),
    };
  }
}
