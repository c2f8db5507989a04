"""A ServiceClient that also calls the routes of one group."""

import json

from mayi.schemas import groups
from mayi.schemas.codec import decode_json
from tests.support.service_client import ServiceClient


class GroupClient(ServiceClient):
    def __init__(self, service, client_id, link_code):
        super().__init__(service, client_id)
        self.client_id, self.link_code, self.member_id = client_id, link_code, None

    async def call_group_api(self, path="", body=None):
        method = "GET" if body is None else "POST"
        return await self.call_api(method, f"/api/groups/{self.link_code}{path}", body)

    async def _request_json(self, path, body, expected_type):
        response = await self.call_group_api(path, body)
        assert response.status == 200, response.body
        return decode_json(response.body, expected_type)

    async def get_error_key(self, path="", body=None):
        return json.loads((await self.call_group_api(path, body)).body)["key"]

    async def get_view(self):
        return await self._request_json("", None, groups.GroupView)

    async def change_group(self, command):
        return await self._request_json("", command, groups.GroupView)

    async def change_history(self, command):
        await self._request_json("/games", command, groups.GroupView)

    async def query_history(self, **query):
        return await self._request_json("/history", query, groups.HistoryResponse)

    async def start_game(self, kind, members):
        request = {"kind": kind, "member_ids": [member.member_id for member in members]}
        return (await self._request_json("/rooms", request, dict))["code"]

    async def save_paper_game(self, key, date, points_by_member_id, has_group_rules=True):
        players = [
            groups.ReportedPlayer(member_id, "Name", member_id, points, None)
            for member_id, points in points_by_member_id.items()
        ]
        await self.change_history(groups.SavePaperGame(key, date, players, has_group_rules))


async def create_family(service, names, rules):
    """Return a client for each of `names`, whose lower case is its id. The first is organiser."""
    request = {"name": "Family", "member_name": names[0], "rules": rules}
    response = await ServiceClient(service, names[0].lower()).call_api(
        "POST", "/api/groups", request
    )
    link_code = json.loads(response.body)["link_code"]
    clients = [GroupClient(service, name.lower(), link_code) for name in names]
    for client, name in zip(clients[1:], names[1:], strict=True):
        await client.change_group(groups.RequestToJoin(name))
        [join_request] = (await clients[0].get_view()).join_requests
        await clients[0].change_group(groups.ApproveJoinRequest(join_request.id))
    for client in clients:
        client.member_id = (await client.get_view()).viewer_id
    return clients
