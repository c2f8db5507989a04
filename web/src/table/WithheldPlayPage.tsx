import type { ComponentChildren } from "preact";
import { PageLayout } from "../components/PageLayout";
import { Standings } from "../components/Scores";
import { t } from "../i18n";
import { listScoreNames } from "./model/seats";
import { Notifications } from "./Notifications";
import type { TableProps } from "./types";

/** What a new watcher of a solo game sees while the snapshot has no board. */
export function WithheldPlayPage({
  toolbar,
  ...props
}: TableProps & { toolbar: ComponentChildren }) {
  const { snapshot } = props;
  return (
    <PageLayout title={t("withheld-play-title")} toolbar={toolbar}>
      <Notifications {...props} />
      <section class="panel">
        <p>{t("withheld-play-note")}</p>
        <Standings names={listScoreNames(snapshot)} scores={snapshot.scores} />
      </section>
    </PageLayout>
  );
}
