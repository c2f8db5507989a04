import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { t } from "../i18n";
import { readFragmentParameter, removeFragment } from "../lib/navigation";
import { showError, showToast } from "../lib/toast";
import { syncProfile } from "../state/profile-sync";
import { loadSite } from "../state/site";
import * as api from "../transport/api";
import { PLAYER_LINK_PARAMETER } from "./links";

/** Some apps append parameters to the token. */
const readToken = () => /^\w*/.exec(readFragmentParameter(PLAYER_LINK_PARAMETER) ?? "")![0];

/** Offers to redeem a `#player=` link. As with a seat's link, the token stays in the URL until then. */
export function PlayerLinkDialog() {
  const [token, setToken] = useState(readToken);
  const [isPending, setPending] = useState(false);
  useEffect(() => {
    const updateToken = () => setToken(readToken());
    addEventListener("hashchange", updateToken);
    return () => removeEventListener("hashchange", updateToken);
  }, []);
  if (!token) return null;

  const redeemToken = async () => {
    setPending(true);
    try {
      await api.redeemPlayerLink(token);
      removeFragment();
      setToken("");
      showToast(t("hosting-player-link-done"));
    } catch (error) {
      showError(error);
    }
    // An error can follow a partial transfer.
    syncProfile();
    loadSite();
    setPending(false);
  };
  return (
    <Dialog title={t("hosting-player-link-title")} onClose={() => setToken("")}>
      <p>{t("hosting-player-link-note")}</p>
      <p>{t("seat-link-note")}</p>
      <button class="primary big" disabled={isPending} onClick={() => void redeemToken()}>
        {t("seat-link-accept")}
      </button>
    </Dialog>
  );
}
