// The flash: one item of localStorage for each file. Only the newest tab may use it.
const FILES = "card-caddie/files/";
const OWNER = "card-caddie/owner";
// Another tab hears of a change a moment later, so a new owner lets its last writes arrive.
const HAND_OVER_MS = 150;

export class Storage {
  constructor({ onTakenOver, onTrouble }) {
    Object.assign(this, { onTakenOver, onTrouble });
    this.token = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.files = new Map();
  }

  async claim() {
    try {
      localStorage.setItem(OWNER, this.token);
      this.lasting = true;
    } catch {
      this.onTrouble("This browser is blocking storage, so matches are lost when the page closes. You can still download a backup.");
      return;
    }
    await new Promise((resume) => setTimeout(resume, HAND_OVER_MS));
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(FILES))) {
      this.files.set(key.slice(FILES.length), localStorage.getItem(key));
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
    try {
      if (this.lasting) localStorage.setItem(FILES + name, text);
    } catch {
      this.onTrouble("The browser's storage is full, so moves are not being saved.");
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
