// Which keys move through a replay, and where they are left to the browser.

/** @typedef {"back" | "forward" | "previous-turn" | "next-turn" | "start" | "end"} Command */

/** Whether this element, or one around it, scrolls sideways. @param {Element | null} element */
function scrollsSideways(element) {
  for (; element !== null; element = element.parentElement) {
    const mayScroll = element === document.documentElement || ["auto", "scroll"].includes(getComputedStyle(element).overflowX);
    if (mayScroll && element.scrollWidth > element.clientWidth) return true;
  }
  return false;
}

/**
 * What a key asks of the replay, unless it has a use where it was pressed.
 * @param {KeyboardEvent} event
 * @returns {Command | undefined}
 */
export function commandOf(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const target = event.target instanceof Element ? event.target : document.body;
  const isInControls = target.closest(".controls, #moments") !== null;
  if (!isInControls && target.closest("input, select, textarea, dialog")) return undefined;

  if (event.key === "Home" || event.key === "End") {
    const scrolls = document.documentElement.scrollHeight > innerHeight || target.closest("[tabindex]") !== null;
    if (event.shiftKey || (scrolls && !isInControls)) return undefined;
    return event.key === "Home" ? "start" : "end";
  }
  if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return undefined;
  const extendsSelection = event.shiftKey && getSelection()?.isCollapsed === false;
  if (!isInControls && (extendsSelection || scrollsSideways(target))) return undefined;
  if (event.shiftKey) return event.key === "ArrowLeft" ? "previous-turn" : "next-turn";
  return event.key === "ArrowLeft" ? "back" : "forward";
}
