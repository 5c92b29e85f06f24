/**
 * Runs in the page, and gives it `timeOf`: how long an input takes, until the frame that shows it saved is painted,
 * and how much of that the browser waited for the main process.
 */
export function installStopwatch() {
  window.timeOf = async (input) => {
    const saved = document.querySelector('[data-waiting]');
    // Looking on every frame would have the browser draw frames that no GM asks for.
    const painted = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (saved.dataset.waiting !== '0') return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
      });
      observer.observe(saved, { attributeFilter: ['data-waiting'] });
    });
    performance.clearResourceTimings();
    const start = performance.now();
    input();
    await painted;
    const all = performance.now() - start;
    const call = performance.getEntriesByType('resource').find(({ startTime }) => startTime >= start);
    return { all, main: call.responseStart - call.requestStart };
  };
}
