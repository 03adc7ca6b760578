// Runs in each measured page. Its times are on a clock that all pages of one browser share.
{
  const clock = (time = performance.now()) => performance.timeOrigin + time;
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })),
    );

  globalThis.probe = {
    clock,
    /** Sets `shownAt` to the end of the first frame in which an element holds this text. */
    watch(selector, text = "") {
      probe.shownAt = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const matches = [...document.querySelectorAll(selector)];
          if (!matches.some((element) => element.textContent.includes(text))) return;
          observer.disconnect();
          painted().then(() => resolve(clock()));
        });
        observer.observe(document, {
          subtree: true,
          childList: true,
          attributes: true,
          characterData: true,
        });
      });
    },
  };
  addEventListener("pointerup", ({ timeStamp }) => {
    probe.tappedAt = clock(timeStamp);
  });
}
