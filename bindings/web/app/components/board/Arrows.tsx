import { squareCol, squareRow, type Color, type Square } from "libchess";

import type { DrawnArrow } from "./view";

/** In squares. */
const [TAIL_GAP, SHAFT, HEAD_LENGTH, HEAD_WIDTH, RING] = [0.22, 0.08, 0.4, 0.24, 0.45];

export function Arrows({ arrows, bottom }: { arrows: DrawnArrow[]; bottom: Color }) {
  const centre = (square: Square): [number, number] => {
    const [col, row] = [squareCol(square) + 0.5, squareRow(square) + 0.5];
    return bottom === "white" ? [col, 8 - row] : [8 - col, row];
  };

  return (
    <svg className="arrows" viewBox="0 0 8 8">
      {arrows.map(({ from, to, color }, index) => {
        const [[x, y], [toX, toY]] = [centre(from), centre(to)];
        const place = from === to ? `mark on ${to}` : `arrow from ${from} to ${to}`;
        const props = { className: color, role: "img", "aria-label": `${color} ${place}` };
        if (from === to) return <circle key={index} {...props} cx={x} cy={y} r={RING} />;
        const tip = Math.hypot(toX - x, toY - y);
        const neck = tip - HEAD_LENGTH;
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        return (
          <path
            key={index}
            {...props}
            transform={`translate(${x} ${y}) rotate(${angle})`}
            d={`M${TAIL_GAP} ${SHAFT}H${neck}V${HEAD_WIDTH}L${tip} 0L${neck} ${-HEAD_WIDTH}V${-SHAFT}H${TAIL_GAP}z`}
          />
        );
      })}
    </svg>
  );
}
