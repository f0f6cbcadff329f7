import type { Table, TableView } from "../../model/table";
import { Action, Icon } from "../fields";
import { MoveEntry } from "./MoveEntry";

interface Props {
  table: Table;
  view: TableView & { undoPly?: number; redoPly?: number };
  /** Whether the steps are for taking moves back, and not only for looking. */
  undoes?: boolean;
  hasEntry?: boolean;
}

export function Navigation({ table, view, undoes = false, hasEntry = true }: Props) {
  const { point, lastPly, undoPly = point.ply - 1, redoPly = point.ply + 1 } = view;
  return (
    <div className="navigation">
      <div className="row">
        <Action label="First position" isEnabled={point.ply > 0} onClick={() => table.step(0)}>
          <Icon name="first" />
        </Action>
        <Action
          label={undoes ? "Undo" : "Previous move"}
          isEnabled={undoPly >= 0}
          onClick={() => table.step(undoPly)}
        >
          <Icon name="back" />
        </Action>
        <Action
          label={undoes ? "Redo" : "Next move"}
          isEnabled={point.ply < lastPly}
          onClick={() => table.step(redoPly)}
        >
          <Icon name="forward" />
        </Action>
        <Action label="Last position" isEnabled={!view.isAtEnd} onClick={() => table.goToEnd()}>
          <Icon name="last" />
        </Action>
        <Action label="Flip" onClick={() => table.flip()}>
          <Icon name="flip" />
        </Action>
      </div>
      {hasEntry && <MoveEntry table={table} />}
    </div>
  );
}
