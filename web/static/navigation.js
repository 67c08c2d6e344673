/**
 * The browser's Back, and leaving the page.
 *
 * While the app has somewhere to go back to, one extra history entry stands above the page's own,
 * so that Back steps through the app before it leaves.
 */
export class Navigation {
  #isWanted = false;
  #isRemoving = false;
  #hasUnsaved = false;
  #wantsReload = false;

  /** @param {() => void} goBack */
  constructor(goBack) {
    window.addEventListener("popstate", () => {
      // A link that is opened in this tab comes as a step in the history too.
      if (location.hash) return;
      if (this.#isRemoving) this.#isRemoving = false;
      else if (!history.state?.inApp) goBack();
      this.#keepEntry();
    });
    window.addEventListener("beforeunload", (event) => {
      if (this.#hasUnsaved) event.preventDefault();
    });
  }

  /**
   * @param {boolean} canGoBack
   * @param {boolean} hasUnsaved
   */
  update(canGoBack, hasUnsaved) {
    this.#isWanted = canGoBack;
    this.#hasUnsaved = hasUnsaved;
    this.#keepEntry();
    if (this.#wantsReload) this.reloadWhenSafe();
  }

  /** Reloads as soon as every edit is stored. */
  reloadWhenSafe() {
    this.#wantsReload = this.#hasUnsaved;
    if (!this.#hasUnsaved) location.reload();
  }

  #keepEntry() {
    if (this.#isRemoving || this.#isWanted === Boolean(history.state?.inApp)) return;
    if (this.#isWanted) {
      history.pushState({ inApp: true }, "");
    } else {
      this.#isRemoving = true;
      history.back();
    }
  }
}
