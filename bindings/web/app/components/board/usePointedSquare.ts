import type { Square } from "libchess";
import { useEffect, useRef } from "react";

const EVENTS = ["pointermove", "pointerup"] as const;

/** Gives a function that finds the square under the pointer, or null if that is off the board. */
export function usePointedSquare(): () => Square | null {
  const point = useRef({ x: 0, y: 0 });

  useEffect(() => {
    function follow({ isPrimary, clientX, clientY }: PointerEvent) {
      if (isPrimary) point.current = { x: clientX, y: clientY };
    }
    // Capturing comes before the listeners that end a drag.
    EVENTS.forEach((type) => addEventListener(type, follow, true));
    return () => EVENTS.forEach((type) => removeEventListener(type, follow, true));
  }, []);

  return () => {
    const under = document.elementsFromPoint(point.current.x, point.current.y);
    const square = under.find((element) => element.hasAttribute("data-square"));
    return (square?.getAttribute("data-square") ?? null) as Square | null;
  };
}
