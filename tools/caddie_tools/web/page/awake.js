// Keeps the screen on. A browser may refuse that, or take it back, so each call asks again.
let wanted, asking, lock;

export async function keepAwake(want) {
  wanted = want;
  if (wanted && !asking && (!lock || lock.released)) {
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    asking = false;
  }
  if (!wanted) {
    lock?.release();
    lock = null;
  }
}
