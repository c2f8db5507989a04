/** A table: selects the view for its stage, and owns the toolbar's dialogs. */
import { useEffect, useRef, useState } from "preact/hooks";
import { ContractList } from "../components/ContractList";
import { Dialog } from "../components/Dialog";
import { IconButton } from "../components/IconButton";
import { ScoreChart } from "../components/ScoreChart";
import { ScoreGrid } from "../components/Scores";
import { t } from "../i18n";
import { showToast } from "../lib/toast";
import { isDeviceRoom } from "../offline/offline-use";
import { RoomSheetDialog } from "../rules/RuleSheet";
import { FinalMoveBanner } from "./Celebration";
import { EventAnnouncer } from "./EventLog";
import { HandoverList } from "./Handovers";
import { HandResultPage } from "./HandResultPage";
import { useStoredCallPreferences } from "./hooks/use-call-preferences";
import { useCatchToast } from "./hooks/use-catch-toast";
import { useFinalSnapshot } from "./hooks/use-final-snapshot";
import { useLostCallToast } from "./hooks/use-lost-call-toast";
import { useTurnAlerts } from "./hooks/use-turn-alerts";
import { useVoteToast } from "./hooks/use-vote-toast";
import { useWakeLock } from "./hooks/use-wake-lock";
import { Lobby } from "./Lobby";
import { Menu } from "./Menu";
import { applyOptimisticUpdate } from "./model/optimistic-update";
import { getDisplaySnapshot, listScoreNames } from "./model/seats";
import { PlayView } from "./PlayView";
import { useHandCover } from "./shared-device/cover";
import { usePushRenewal } from "./slow/PushControls";
import { RecapDialog } from "./slow/RecapDialog";
import { SuspendedPage } from "./SuspendedPage";
import { applyMuting } from "./talk/talk-state";
import { TalkButton } from "./talk/TalkButton";
import { TalkDialog } from "./talk/TalkDialog";
import type { TableProps } from "./types";
import { WithheldPlayPage } from "./WithheldPlayPage";

type ToolbarDialog = "menu" | "scores" | "rules";

/** Sets the root element's "watcher" class, and calls `onSeatLost` when a player loses the seat. */
function useWatcherMode(isWatcher: boolean, onSeatLost: () => void): void {
  const wasWatcher = useRef(isWatcher);
  useEffect(() => {
    if (isWatcher && !wasWatcher.current) onSeatLost();
    wasWatcher.current = isWatcher;
    document.documentElement.classList.toggle("watcher", isWatcher);
    return () => document.documentElement.classList.remove("watcher");
  }, [isWatcher]);
}

/** The `snapshot` prop is the server's. The child components get it with pending commands applied. */
export function TablePage({ client, snapshot: receivedSnapshot }: TableProps) {
  const confirmedSnapshot = useHandCover(client, receivedSnapshot);
  const [openDialog, setOpenDialog] = useState<ToolbarDialog | null>(null);
  const closeDialog = () => setOpenDialog(null);
  // A device shows a move only once it is in IndexedDB, which takes a few milliseconds.
  const snapshot = (isDeviceRoom(client.code) ? [] : client.pendingRequests.value)
    .map((request) => request.command)
    .reduce(applyOptimisticUpdate, applyMuting(confirmedSnapshot));
  // A slow game has already dealt the next hand when the viewer reads a hand's result.
  const hand_summary = snapshot.slow_seat?.unseen_summary ?? snapshot.hand_summary;
  const liveBoard = hand_summary ? null : snapshot.board;
  const { finalSnapshot, showScores } = useFinalSnapshot({
    ...confirmedSnapshot,
    board: liveBoard && confirmedSnapshot.board,
    hand_summary,
  });
  const playSnapshot = finalSnapshot ?? snapshot;
  const board = finalSnapshot?.board ?? liveBoard;
  const { scores } = snapshot;
  const tableProps = { client, snapshot };

  useWatcherMode(snapshot.viewer_seat === null, () => {
    closeDialog();
    if (!snapshot.watcher_status?.notice) showToast(t("share-transferred"));
  });
  useTurnAlerts(confirmedSnapshot);
  useLostCallToast(confirmedSnapshot);
  useCatchToast(getDisplaySnapshot(confirmedSnapshot));
  useVoteToast(getDisplaySnapshot(confirmedSnapshot));
  useWakeLock(board !== null && !snapshot.is_paused);
  useStoredCallPreferences(tableProps);
  usePushRenewal(snapshot);

  const renderToolbarButton = (dialog: ToolbarDialog, label: string) => (
    <IconButton icon={dialog} label={label} caption={label} onClick={() => setOpenDialog(dialog)} />
  );
  const toolbar = (
    <>
      {!board && <TalkButton snapshot={snapshot} />}
      {board && renderToolbarButton("scores", t("ui-scores"))}
      {renderToolbarButton("rules", t("ui-rules"))}
      {renderToolbarButton("menu", t("menu-title"))}
    </>
  );
  const names = listScoreNames(snapshot);
  return (
    <>
      {snapshot.is_suspended ? (
        <SuspendedPage {...tableProps} toolbar={toolbar} />
      ) : board ? (
        <PlayView
          key={`${board.contract.hand_number} ${playSnapshot.shared_device?.revealed_seat_id}`}
          client={client}
          snapshot={playSnapshot}
          board={board}
          toolbar={toolbar}
        />
      ) : hand_summary ? (
        <HandResultPage {...tableProps} summary={hand_summary} toolbar={toolbar} />
      ) : snapshot.stage === "play" ? (
        <WithheldPlayPage {...tableProps} toolbar={toolbar} />
      ) : (
        <Lobby {...tableProps} toolbar={toolbar} onShowRules={() => setOpenDialog("rules")} />
      )}
      {finalSnapshot && hand_summary && (
        <FinalMoveBanner snapshot={snapshot} summary={hand_summary} onDismiss={showScores} />
      )}
      <EventAnnouncer snapshot={getDisplaySnapshot(snapshot)} />
      <TalkDialog {...tableProps} />
      <RecapDialog snapshot={getDisplaySnapshot(snapshot)} />
      {openDialog === "menu" && <Menu {...tableProps} onClose={closeDialog} />}
      {openDialog === "rules" && <RoomSheetDialog code={snapshot.code} onClose={closeDialog} />}
      {openDialog === "scores" && (
        <Dialog title={t("ui-scores")} onClose={closeDialog}>
          <ScoreGrid names={names} scores={scores} />
          <ContractList
            title={t("progress-contracts")}
            names={names}
            contracts={snapshot.seats.map((seat) => seat.contract)}
          />
          <ScoreChart names={names} scores={scores} />
          <HandoverList snapshot={snapshot} />
        </Dialog>
      )}
    </>
  );
}
