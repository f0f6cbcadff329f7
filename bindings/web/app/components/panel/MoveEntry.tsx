import { useState, type SubmitEvent } from "react";

import type { Table } from "../../model/table";
import { Icon, VERBATIM } from "../fields";

export function MoveEntry({ table }: { table: Table }) {
  const [text, setText] = useState("");

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (table.play(text)) setText("");
  }

  return (
    <form className="entry" onSubmit={onSubmit}>
      <input
        aria-label="Type a move"
        placeholder="Type a move"
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        {...VERBATIM}
      />
      <button aria-label="Play the move" title="Play the move" tabIndex={-1}>
        <Icon name="enter" />
      </button>
    </form>
  );
}
