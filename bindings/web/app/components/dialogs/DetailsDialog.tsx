import { useState } from "react";

import type { Analysis } from "../../model/analysis";
import { TextField } from "../fields";
import { Dialog } from "./Dialog";

const TAGS = ["White", "Black", "Event", "Site", "Date", "Round"];
const DATE = /^([\d?]{4}\.[\d?]{2}\.[\d?]{2})?$/;

export function DetailsDialog({ analysis, onClose }: { analysis: Analysis; onClose: () => void }) {
  const [changes, setChanges] = useState<Record<string, string>>({});

  function save() {
    if (!DATE.test(changes.Date?.trim() ?? "")) {
      throw new Error("Write the date as year.month.day, such as 1858.11.02 or 1858.??.??");
    }
    analysis.setTags(changes);
  }

  return (
    <Dialog title="Players and event" action={{ label: "Save", run: save }} onClose={onClose}>
      <div className="pairs">
        {TAGS.map((name) => (
          <TextField
            key={name}
            label={name}
            placeholder={name === "Date" ? "YYYY.MM.DD" : undefined}
            value={changes[name] ?? analysis.tag(name)}
            onChange={(value) => setChanges({ ...changes, [name]: value })}
          />
        ))}
      </div>
    </Dialog>
  );
}
