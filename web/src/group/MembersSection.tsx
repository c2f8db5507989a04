/** The list of members, and the viewer's own devices. */
import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import { Form, TextField } from "../components/FormFields";
import { CopyLink, QrCode } from "../components/ShareLink";
import type { MemberSummary } from "../generated/protocol";
import { buildPlayerLinkPath } from "../hosting/links";
import { formatList, t } from "../i18n";
import { useAsyncResult } from "../lib/use-async";
import { buildShareUrl } from "../state/site";
import { createOwnPlayerLink } from "../transport/group-api";
import { ConfirmedButton } from "./ConfirmedButton";
import { MemberDialog } from "./MemberDialog";
import { findMember, formatDate, isOrganizer, MemberLabel } from "./members";
import type { GroupProps } from "./use-group";

function formatMemberTags(member: MemberSummary): string {
  if (member.is_removed) return t("group-tag-former");
  const devices = t("group-device-count", { count: member.device_count });
  return member.is_organizer ? formatList([t("group-tag-organizer"), devices], "comma") : devices;
}

function formatDeviceAddition({ last_device_addition: addition }: MemberSummary): string {
  if (!addition) return "";
  const { issuer_name: name, added_at } = addition;
  const date = formatDate(added_at);
  return name ? t("group-device-added", { name, date }) : t("group-device-added-by-host", { date });
}

function OwnLinkDialog({ groupId, onClose }: { groupId: string; onClose: () => void }) {
  const token = useAsyncResult(() => createOwnPlayerLink(groupId), [])?.token;
  const url = token && buildShareUrl(buildPlayerLinkPath(token));
  return (
    <Dialog title={t("group-other-device")} onClose={onClose}>
      <p>{t("group-other-device-note")}</p>
      <div class="invite">{url && <QrCode url={url} />}</div>
      {url && <CopyLink url={url} />}
    </Dialog>
  );
}

export function MembersSection({ group, actions }: GroupProps) {
  const [newName, setNewName] = useState("");
  const [editedId, setEditedId] = useState(0);
  const [isLinkShown, setLinkShown] = useState(false);
  const editedMember = findMember(group, editedId);
  const members = [...group.members].sort((a, b) => Number(a.is_removed) - Number(b.is_removed));
  const addMember = () =>
    actions.changeGroup({ type: "AddMember", name: newName }, () => setNewName(""));
  return (
    <>
      {members
        .filter((member) => member.is_role_suspended && !member.is_removed)
        .map(({ id, name, can_confirm_role }) => (
          <section key={id} class="panel">
            <p>{t("group-role-suspended", { name })}</p>
            {can_confirm_role && (
              <ConfirmedButton
                label={t("group-role-confirm", { name })}
                note={t("group-role-confirm-note", { name })}
                onConfirm={() =>
                  actions.changeGroup({ type: "SetOrganizer", member_id: id, enabled: true })
                }
              />
            )}
          </section>
        ))}
      <section class="panel">
        <ul class="member-list">
          {members.map((member) => (
            <li key={member.id}>
              <div>
                <MemberLabel member={member} />
                <small>{formatMemberTags(member)}</small>
                <small>{formatDeviceAddition(member)}</small>
              </div>
              {(isOrganizer(group) || member.id === group.viewer_id) && (
                <button
                  aria-label={t("group-edit-member", { name: member.name })}
                  onClick={() => setEditedId(member.id)}
                >
                  {t("group-edit")}
                </button>
              )}
            </li>
          ))}
        </ul>
        <Form class="row" onSubmit={addMember}>
          <TextField label={t("group-add-member-label")} value={newName} onChange={setNewName} />
          <button>{t("group-add-member")}</button>
        </Form>
      </section>
      <section class="panel">
        <button onClick={() => setLinkShown(true)}>{t("group-other-device")}</button>
        {(findMember(group, group.viewer_id)?.device_count ?? 0) > 1 && (
          <ConfirmedButton
            label={t("group-revoke-devices")}
            note={t("group-revoke-devices-note")}
            onConfirm={() => actions.changeGroup({ type: "RevokeOtherDevices" })}
          />
        )}
      </section>
      {isLinkShown && <OwnLinkDialog groupId={group.id} onClose={() => setLinkShown(false)} />}
      {editedMember && (
        <MemberDialog
          group={group}
          actions={actions}
          member={editedMember}
          onClose={() => setEditedId(0)}
        />
      )}
    </>
  );
}
