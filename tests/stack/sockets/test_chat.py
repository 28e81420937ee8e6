import json

from tests.stack.remote import Remote, receive


def say(socket, **fields):
    socket.send(json.dumps({"type": "chat", **fields}))


def new_table(host):
    return host.post("/tables/new/", preset="classic", players=3, pace="live")


def test_a_watcher_who_sits_down_hears_no_more_from_the_spectators(site):
    host, sitter, watcher = (Remote(site, name) for name in ("host", "sitter", "watcher"))
    table = new_table(host)
    with host.open(table) as hosts, sitter.open(table) as sitters, watcher.open(table) as watchers:
        receive(hosts), receive(sitters)
        say(watchers, text="before")
        assert receive(sitters, "chat")["text"] == "before"
        sitter.post(f"{table}sit/")
        say(watchers, text="after")
        receive(watchers, "chat", lambda line: line["text"] == "after")
        say(hosts, phrase="good_luck")
        for socket in (hosts, sitters, watchers):
            line = receive(socket, "chat")
            assert (line["name"], line["text"], line["history"]) == ("host", "Good luck!", False)
    with sitter.open(table) as again:
        state, line = (json.loads(again.recv(30)) for _ in range(2))
        assert (state["type"], line["phrase"], line["history"]) == ("state", "good_luck", True)


def test_tabs_that_write_at_once_share_one_limit(site):
    host = Remote(site, "talker")
    table = new_table(host)
    with host.open(table) as one, host.open(table) as other, Remote(site).open(table) as reader:
        for socket in (one, other, reader):
            receive(socket)
        for socket in (one, other) * 3:
            say(socket, text="hello")
        codes = []
        for socket in (one, other):
            say(socket, text="")  # its refusal marks the end of this tab's answers
            while (error := receive(socket, "error"))["code"] != "empty":
                codes.append((error["code"], error["about"]))
        assert codes == [("too_fast", "chat")]
        assert len({receive(reader, "chat")["id"] for _ in range(5)}) == 5


def test_a_mute_reaches_the_readers_other_tabs(site):
    host, reader = Remote(site, "loud"), Remote(site, "quiet")
    table = new_table(host)
    with host.open(table) as hosts, reader.open(table) as one, reader.open(table) as other:
        say(hosts, text="boo")
        line, _ = receive(one, "chat"), receive(other, "chat")
        one.send(json.dumps({"type": "mute", "line": line["id"]}))
        for socket in (one, other):
            again = receive(socket, "chat")
            assert (again["id"], again["muted"], again["text"]) == (line["id"], True, "")
