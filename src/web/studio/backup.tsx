// Saving all work as one file, restoring it, and what the browser has promised meanwhile.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadAllGenres } from "../../genres/load.js";
import { askToPersist, isPersistent } from "../saves/persistence.js";
import type { Report } from "../saves/restore.js";
import { hasWork, workFile } from "../saves/work-file.js";
import { download } from "../view/dom.js";
import { fetched } from "./genre-list.js";
import { useDrop, useTask } from "./hooks.js";
import { notify } from "./notices.js";
import { Button, Dialog, FileButton, Note, Reply, TaskStatus } from "./parts.js";

function Restorer({ onRestored, onClose }: { onRestored: () => void; onClose: () => void }): VNode {
  const [report, setReport] = useState<Report | undefined>(undefined);
  const task = useTask();
  const open = (file: File): void => {
    setReport(undefined);
    task.start("Restoring…", async () => {
      const [{ restore }] = await fetched(Promise.all([import("../saves/restore.js"), loadAllGenres()]));
      setReport(await restore(file));
      onRestored();
    });
  };
  useDrop(({ files }) => files[0] && open(files[0]));
  return (
    <Dialog title="Restore your work" onClose={onClose}>
      <p>
        Choose or drop a file that “Save all my work” made. Its games, drafts and rounds are added to those in this
        browser. Where the two differ, both are kept.
      </p>
      <div class="row">
        <FileButton label="Choose a file…" onFile={open} />
      </div>
      <TaskStatus task={task} />
      <Reply to={report}>
        {report && <Note tone={report.isWhole ? "good" : "open"}>{report.lines.join("\n")}</Note>}
      </Reply>
    </Dialog>
  );
}

function KeepingStatus(): VNode | null {
  const [isKept, setKept] = useState<boolean | undefined>(undefined);
  useEffect(() => void isPersistent().then(setKept), []);
  const ask = async (): Promise<void> => {
    const agreed = await askToPersist();
    setKept(agreed);
    if (!agreed) notify("The browser has not agreed to keep your work. Save it as a file now and then.");
  };
  if (isKept === undefined) return null;
  if (isKept) return <p class="muted">This browser keeps your work until you clear the site's data.</p>;
  return (
    <>
      <Button kind="quiet" onClick={ask}>
        Ask the browser to keep it
      </Button>
      <p class="muted">
        Your work is only in this browser, which may clear it when space is short. Safari may do so after a week without
        a visit.
      </p>
    </>
  );
}

export function Backup({ onRestored }: { onRestored: () => void }): VNode {
  const [isRestoring, setRestoring] = useState(false);
  const save = (): void => {
    const name = `gridwright-work-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, new Blob([JSON.stringify(workFile())], { type: "application/json" }));
  };
  const isAny = hasWork();
  return (
    <div class="row backup">
      {isAny && <Button onClick={save}>Save all my work</Button>}
      <Button onClick={() => setRestoring(true)}>{isAny ? "Restore…" : "Restore saved work…"}</Button>
      {isAny && <KeepingStatus />}
      {isRestoring && <Restorer onRestored={onRestored} onClose={() => setRestoring(false)} />}
    </div>
  );
}
