// Joins the firmware to the page. Every rule and every screen is in the firmware.
import { watchButtons } from "./buttons.js";
import { startFirmware } from "./firmware.js";
import { Panel } from "./panel.js";
import { Speaker } from "./speaker.js";
import { Storage } from "./storage.js";

const $ = (selector) => document.querySelector(selector);
const panel = new Panel($("canvas"), $("#words"));
let host, speaker, timer, lastStep, wakeLock;

function notify(text, label = "Close", action = () => ($("#notice").hidden = true)) {
  $("#notice span").textContent = text;
  Object.assign($("#notice button"), { textContent: label, onclick: action });
  $("#notice").hidden = false;
}

function stop(why, label) {
  host = null;
  clearTimeout(timer);
  speaker?.silence();
  keepAwake(false);
  $("main").inert = $("footer").inert = true;
  notify(why, label, () => location.reload());
}

const storage = new Storage({
  onTakenOver: () => stop("Card Caddie is open in another tab.", "Play here"),
  onTrouble: (text) => notify(text),
});

function keepAwake(wanted) {
  if (wanted && !wakeLock) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
  } else if (!wanted && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

// Calls the firmware with the milliseconds since the last call, and shows what comes of it.
function drive(call) {
  if (!host || !storage.isOurs()) return;
  clearTimeout(timer);
  const elapsed = Math.floor(performance.now() - lastStep);
  lastStep += elapsed;
  try {
    const state = JSON.parse(call(elapsed));
    panel.show(state);
    speaker.play(state.sounds);
    keepAwake(state.awake && !document.hidden);
    if (!document.hidden) timer = setTimeout(tick, state.delay);
  } catch (error) {
    console.error(error);
    stop("The firmware has stopped. Your match is saved.", "Start again");
  }
}

const tick = () => drive((elapsed) => host.step(elapsed));

function onVisibility() {
  lastStep = performance.now(); // no time passes while it is hidden
  drive(() => (document.hidden ? host.pause() : host.step(0)));
}

function downloadBackup() {
  const text = host.backup();
  if (!text) return notify("Nothing has been saved yet.");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `card-caddie-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}

async function loadBackup({ target }) {
  const [file] = target.files;
  if (!file) return;
  const text = file.size > 8 << 20 ? "" : await file.text();
  target.value = "";
  const { files, error } = JSON.parse(host.read_backup(text));
  if (error) return notify(error);
  if (confirm("Replace the matches, record book and settings here with that backup?")) {
    if (storage.replace(files)) await switchOn();
  }
}

async function offerUpdates() {
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => null);
  if (!registration) return; // it needs HTTPS or localhost
  const offer = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller || !host) return;
    notify("A new version is ready. Your match is kept.", "Update", () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
}

function seed() {
  const given = new URLSearchParams(location.search).get("seed");
  return /^-?\d+$/.test(given) ? given : crypto.getRandomValues(new Uint32Array(4)).join("");
}

const firmware = startFirmware();

async function switchOn() {
  const { Host, clips } = await firmware;
  speaker ??= new Speaker(clips);
  if (!storage.isOurs()) return;
  host = Host(storage.forFirmware(), seed());
  lastStep = performance.now();
  tick();
}

try {
  await storage.claim();
  await switchOn();
  watchButtons((button, closed) => {
    speaker.unlock();
    drive((elapsed) => host.contact(elapsed, button, closed));
  });
  document.addEventListener("visibilitychange", onVisibility);
  $("#save").onclick = downloadBackup;
  $("#load").onclick = () => $("input").click();
  $("input").onchange = loadBackup;
  offerUpdates();
} catch (error) {
  console.error(error);
  stop("Card Caddie could not start. It needs a connection the first time.", "Try again");
}
