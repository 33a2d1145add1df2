"""The box, installed by its own command into a copy of this machine, with the real sudo, apt, polkit,
NetworkManager and dnsmasq. A cable stands in for the radio, and the tests start what systemd would."""

import json
import re
import shlex
import sys
from contextlib import closing

import pytest

from narrator.daemon.box.files import GAME_SERVICE, KEEPER, PROGRAMS, SERVICES
from narrator.daemon.box.install import PACKAGES, SOUND_SERVER
from narrator.daemon.box.wifi_keeper import HOTSPOT
from tests.platforms.own_root import USER, OwnRoot

NAME, PASSWORD = 'Дом "50%"; a\\b:$x', ' p\\s;"#$1 %e '
NARRATOR = f"{shlex.quote(sys.executable)} -P -m narrator"
SILENT = "--voice none --ears none"
INSTALL = f"{NARRATOR} box install --country gb --interface wlan0 {SILENT}"
TOOLS = ("sudo", "busybox", "curl", "systemd", "dbus", "iproute2")
PROFILE = "/etc/NetworkManager/system-connections/mafia-narrator.nmconnection"
WIFI = "cat /etc/mafia-narrator/wifi.json"
PHONE = "ip netns exec phone"


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with closing(OwnRoot(tmp_path_factory.mktemp("root"), (*PACKAGES, *TOOLS))) as root:
        root.install(*TOOLS, *(name for name in PACKAGES if name != "iw"))
        root.sh(f"""
            echo '{USER} ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/{USER}
            mkdir -p /etc/netns/phone /run/dbus; echo 'nameserver 10.42.0.1' > /etc/netns/phone/resolv.conf
            ip netns add phone; ip link add wlan0 type veth peer name radio netns phone
            ip -n phone link set radio up; rm -f /etc/systemd/user/default.target.wants/*
            printf '[main]\\nno-auto-default=*\\n' > /etc/NetworkManager/conf.d/as-for-a-radio.conf
            dpkg --purge iw; rmdir /etc/systemd/user/default.target.wants /var/lib/systemd/linger || true
        """)
        yield root


def listing(machine):
    """Every path, owner, mode and content where the install works, but for useradd's own backups."""
    found = "find /etc /var/lib/systemd /usr/local/lib -path '/usr/local/lib/[!m]*' -prune -o ! -name '*-'"
    script = f"{found} -printf '%p %U %G %m %l\\n' -type f -exec md5sum {{}} +"
    return set(machine.sh(script).splitlines())


def test_an_install_asks_first_survives_a_failure_and_is_undone_exactly(machine):
    before = listing(machine)
    assert "not as root" in machine.run(f"{INSTALL} --yes").stdout
    declined = machine.run(INSTALL, USER, given="\n")
    assert declined.returncode == 1
    for told in (PROFILE, "also install: iw", "Go ahead?", "Nothing was changed."):
        assert told in declined.stdout
    assert listing(machine) == before

    machine.sh("touch /etc/systemd/user/narrator.service")
    assert "is there already" in machine.run(f"{INSTALL} --yes", USER).stdout
    machine.sh("rm /etc/systemd/user/narrator.service")

    def fail_half_way():
        machine.sh("printf '#!/bin/sh\\nexit 1\\n' > /usr/local/bin/ln; chmod +x /usr/local/bin/ln")
        assert "This step failed: sudo ln" in machine.run(f"{INSTALL} --yes", USER).stdout
        machine.sh("rm /usr/local/bin/ln")

    fail_half_way()
    assert "apt purge iw" in machine.sh(f"{NARRATOR} box remove --yes", USER)
    assert listing(machine) == before

    fail_half_way()
    first = json.loads(machine.sh("cat /etc/mafia-narrator/box.json", USER))
    assert first["password"] in machine.sh(INSTALL, USER, given="y\n")
    assert json.loads(machine.sh("cat /etc/mafia-narrator/box.json")) == first, "or a card would stop working"
    new = {line.split()[0] for line in listing(machine) - before if line.startswith("/")}
    assert not machine.sh(f"find {shlex.join(new)} -maxdepth 0 ! -type l \\( ! -user root -o -perm /022 \\)")
    assert machine.run(f"cat {PROFILE} || cat /etc/mafia-narrator/box.json", KEEPER).returncode
    assert "audio" in machine.sh(f"id {USER}")
    assert machine.sh(f"systemctl is-enabled {' '.join(SERVICES)}").split() == ["enabled"] * 2

    machine.sh("mkdir -p .local/share/mafia-narrator; echo game > .local/share/mafia-narrator/journal", USER)
    machine.sh(f"{NARRATOR} box remove", USER, given="yes\n")
    assert listing(machine) == before
    assert machine.sh("cat .local/share/mafia-narrator/journal; rm -r .local", USER) == "game\n"
    assert "not a box" in machine.run(f"{NARRATOR} box remove --yes", USER).stdout
    machine.sh(f"apt-cache show {' '.join(SOUND_SERVER)}")


@pytest.fixture(scope="module")
def box(machine):
    """Installed, with the system's services up."""
    wifi = shlex.join(["--wifi-name", NAME, "--password", PASSWORD, "--code", "bqxz"])
    machine.sh(f"XDG_DATA_HOME='/home/{USER}/José 100% \"games\"' {INSTALL} {wifi} --yes", USER)
    machine.start("dbus", "dbus-daemon --system --nofork")
    machine.until("busctl list")
    machine.start("polkit", "/usr/lib/polkit-1/polkitd")
    machine.until("busctl list --acquired", "PolicyKit1")
    machine.start("network", "NetworkManager --debug")
    machine.until("nmcli connection show", HOTSPOT)
    return machine


def test_systemd_accepts_the_units(box):
    verify = "systemd-analyze verify --recursive-errors=no"
    assert box.sh(f"{verify} {' '.join(SERVICES)}") == ""
    assert box.sh(f"XDG_RUNTIME_DIR=$HOME {verify} --user {GAME_SERVICE}", USER) == ""


def test_each_account_may_do_its_own_job_and_no_more(box):
    def may(user, action):
        return not box.run(f"pkcheck --process $$ --action-id org.freedesktop.{action}; :", user).stdout

    actions = ["login1.power-off", "NetworkManager.wifi.share.protected", "login1.reboot"]
    actions += ["NetworkManager.settings.modify.system"]
    assert [may(USER, each) for each in actions] == [True, False, False, False]
    assert [may(KEEPER, each) for each in actions] == [False, True, False, False]


def test_networkmanager_reads_the_name_and_password_as_they_were_given(box):
    secure = ",".join(f"802-11-wireless-security.{each}" for each in ("psk", "proto", "pairwise", "group"))
    fields = f"802-11-wireless.ssid,802-11-wireless.mode,802-11-wireless.channel,{secure}"
    read = box.sh(f"nmcli --escape=no --show-secrets --get-values {fields} connection show {HOTSPOT}")
    assert read.splitlines() == [NAME, "ap", "6", PASSWORD, "rsn", "ccmp", "ccmp"]


def unit_line(box, unit, key):
    return re.search(f"(?m)^{key}=(.*)", box.sh(f"cat /etc/systemd/{unit}"))[1].replace("%%", "%")


def test_a_phone_joins_the_hotspot_which_gives_way_to_a_known_network_only_once_it_is_empty(box):
    box.sh(f"""
        sed -i -e 's/^type=wifi/type=ethernet/' -e '/^\\[wifi/,/^$/d' {PROFILE}; nmcli connection reload
        printf '#!/bin/sh\\ncat /run/test/stations\\n' > /usr/local/bin/iw; chmod +x /usr/local/bin/iw
        echo 'Station 02:00:00:00:00:01 (on wlan0)' > /run/test/stations
        install -d -o {KEEPER} /run/mafia-narrator
    """)
    keeper = unit_line(box, f"system/{SERVICES[0]}", "ExecStart")
    box.start("keeper", keeper, KEEPER)
    unprivileged = "setpriv --reuid=nobody --inh-caps=+net_bind_service --ambient-caps=+net_bind_service"
    box.start("probes", f"{unprivileged} {unit_line(box, f'system/{SERVICES[1]}', 'ExecStart')}")
    variables = unit_line(box, f"user/{GAME_SERVICE}.d/box.conf", "Environment")
    box.start("game", f"env {variables} {unit_line(box, f'user/{GAME_SERVICE}', 'ExecStart')}", USER)
    assert json.loads(box.until(WIFI, "address")) == {
        "name": "mafia-narrator",
        "own": True,
        "address": "10.42.0.1",
    }

    box.sh("""printf '#!/bin/sh\\n[ $1 != bound ] || { ip address add $ip/$mask dev radio
        ip route add default via $router; echo $dns; }\\n' > /run/test/lease; chmod +x /run/test/lease""")
    assert (
        "10.42.0.1" in box.until(f"{PHONE} busybox udhcpc -nq -t 8 -i radio -s /run/test/lease").splitlines()
    )
    curl = f"{PHONE} curl --silent --max-time 20"
    android = f"{curl} -w '%{{http_code}} %{{remote_ip}}' http://probe.android.test/generate_204"
    assert box.until(android) == "204 192.0.2.1"
    assert "<BODY>Success</BODY>" in box.sh(f"{curl} http://probe.apple.test/hotspot-detect.html")
    assert "Success" in box.sh(f"{curl} -A CaptiveNetworkSupport/1.0 http://probe.apple.test/any")
    assert box.sh(f"{curl} http://probe.windows.test/connecttest.txt") == "Microsoft Connect Test"
    page = box.until(f"{curl} --location -w '\\n%{{url_effective}}' http://10.42.0.1", "<html")
    assert page.endswith("http://10.42.0.1:8642/?code=BQXZ")
    joining = f"""{curl} --json '{{"code": "BQXZ", "name": "Ben"}}' http://10.42.0.1:8642/api/join"""
    assert "token" in json.loads(box.sh(joining))
    box.until("cat /run/test/game.log", "http://10.42.0.1:8642")
    box.sh("ls José*/mafia-narrator/narrator.log", USER)

    doctor = box.run(f"{NARRATOR} doctor {SILENT}", USER).stdout
    for found in ("It starts at power-on", "It has made its own Wi-Fi", "The game is on port 8642"):
        assert re.search(f"ok +{found}", doctor), doctor
    assert re.search("FAIL +narrator-wifi.service is not running", doctor), "there is no systemd here"
    assert "get no answer" not in doctor and "not in charge" not in doctor

    box.stop("keeper")
    hurried = "k.POLL_SECONDS = k.SETTLED_POLL_SECONDS = k.UNUSED_SECONDS = k.DESERTED_SECONDS = 0.2"
    program = f"import sys, wifi_keeper as k; {hurried}; k.SEARCH_SECONDS = 5; k.main(*sys.argv[1:])"
    box.sh("nmcli connection add type ethernet ifname wlan0 con-name Home ip4 192.168.7.2/24")
    box.sh("printf '#!/bin/sh\\necho >> /run/test/asked; cat /run/test/stations\\n' > /usr/local/bin/iw")
    arguments = keeper.partition(".py")[2]
    box.start("keeper", f"env PYTHONPATH={PROGRAMS} /usr/bin/python3 -c '{program}' {arguments}", KEEPER)
    box.until("[ $(wc -l < /run/test/asked) -gt 5 ]")
    assert json.loads(box.sh(WIFI))["own"]

    box.sh(": > /run/test/stations")
    assert json.loads(box.until(WIFI, "Home")) == {"name": "Home", "own": False, "address": "192.168.7.2"}
    box.until("cat /run/test/game.log", "http://192.168.7.2:8642")
    box.sh("ip -n phone address add 192.168.7.3/24 dev radio")
    assert "<html" in box.sh(f"{curl} http://192.168.7.2:8642/?code=BQXZ")
    assert "BQXZ" not in box.run(f"{curl} --include -H 'Host: 10.42.0.1' http://192.168.7.2").stdout

    box.sh("echo Station > /run/test/stations; nmcli connection down Home")
    box.until(WIFI, "10.42.0.1")
    assert box.until(android) == "204 192.0.2.1"

    for service in ("keeper", "probes", "game"):
        box.stop(service)
    assert "Traceback" not in box.sh("cat /run/test/keeper.log /run/test/probes.log /run/test/game.log")
    box.sh(f"{NARRATOR} box remove --yes", USER)
    box.until('[ -z "$(ip address | grep 10.42.0.1)" ]')
