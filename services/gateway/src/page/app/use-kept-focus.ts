import { useEffect } from 'preact/hooks';

const CONTROLS = 'a[href], button, input, select, summary';

/** When a key press takes away the control that has the focus, the one that is now in its place gets it. */
export function useKeptFocus(): void {
  useEffect(() => {
    /** Each element around the control, innermost first, with the control's place among those that it holds. */
    let trail: { around: Element; index: number }[] = [];
    let control: HTMLElement = document.body;
    const remember = (): void => {
      control = document.activeElement as HTMLElement;
      trail = [];
      for (let around = control.parentElement; around; around = around.parentElement)
        trail.push({ around, index: controlsIn(around).indexOf(control) });
    };
    const forget = (): void => void (trail = []);
    const restore = (): void => {
      if (document.activeElement !== document.body) return;
      const nearest = trail.find(({ around, index }) => index >= 0 && controlsIn(around).length > 0);
      if (!nearest) return;
      const controls = controlsIn(nearest.around);
      (controls[nearest.index] ?? controls.at(-1)).focus();
      remember();
    };
    const observer = new MutationObserver((changes) => {
      const removed = changes.flatMap(({ removedNodes }) => Array.from(removedNodes));
      if (removed.some((node) => node.contains(control))) requestAnimationFrame(restore);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener('keydown', remember, true);
    addEventListener('pointerdown', forget, true);
    return () => {
      observer.disconnect();
      removeEventListener('keydown', remember, true);
      removeEventListener('pointerdown', forget, true);
    };
  }, []);
}

/** Those that are on the page and shown. */
function controlsIn(element: Element): HTMLElement[] {
  return [...element.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent);
}
