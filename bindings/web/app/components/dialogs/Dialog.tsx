import { useId, useLayoutEffect, useRef, useState } from "react";
import type { ReactNode, SubmitEvent } from "react";

import { messageOf } from "../../words";
import { Action, Icon } from "../fields";

interface Props {
  title: string;
  /** The main button. The dialog stays open if it gives false, or throws, whose error it shows. */
  action?: { label: string; run: () => void | boolean | Promise<void | boolean> };
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, action, closeLabel = "Cancel", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [hasMore, setMore] = useState(false);

  function measure() {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = body.current ?? {};
    setMore(scrollHeight - scrollTop - clientHeight > 12);
  }

  // Closing it before it is removed gives the focus back to whatever had it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const observer = new ResizeObserver(measure);
    if (body.current)
      [body.current, ...body.current.children].forEach((it) => observer.observe(it));
    return () => {
      observer.disconnect();
      element?.close();
    };
  }, []);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    setError("");
    try {
      if ((await action?.run()) !== false) onClose();
    } catch (error) {
      setError(messageOf(error));
    }
    setBusy(false);
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <form onSubmit={(event) => void submit(event)} onChange={() => setError("")}>
        <h2 id={titleId}>{title}</h2>
        <div ref={body} className={hasMore ? "body has-more" : "body"} onScroll={measure}>
          <div className="form">{children}</div>
        </div>
        {error && (
          <p className="refusal" role="alert">
            {error}
          </p>
        )}
        <div className="buttons">
          {hasMore && (
            <button
              type="button"
              className="more"
              tabIndex={-1}
              onClick={() => body.current?.scrollBy({ top: body.current.clientHeight * 0.8 })}
            >
              More <Icon name="down" />
            </button>
          )}
          <Action onClick={onClose}>{closeLabel}</Action>
          {action && (
            <button className="primary" aria-disabled={isBusy}>
              {action.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
