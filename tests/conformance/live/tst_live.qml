import QtQuick
import QtTest
import RebalanceLab
import "../../window"

// check.py fills in the server, and does to it what this prints.
WindowCase {
    name: "Live"

    function after(act, name, shows) {
        console.info("please " + act);
        tryVerify(() => find(name) && shows(find(name)), patience, act);
    }

    function test_aGroupLivesAndDies() {
        bench.choose(Workbench.Live);
        type("connect/server", "SERVER");
        click("connect/go");
        tryVerify(() => find("connect/group/doomed"), patience);
        click("connect/group/doomed");
        tryVerify(() => find("d")?.view.partitions.length === 4, patience);
        compare(see("live/source").text, "Live");

        after("join", "e", card => card.view.partitions.length === 2);
        see("live").playback.seek(0);
        compare(see("d").view.partitions.length, 4);
        click("live/follow");
        compare(see("d").view.partitions.length, 2);
        click("live/lanes/page/1");
        tryVerify(() => shownItems(bench, []).some(item => item.text === "/127.0.0.1"));
        click("live/whatIf");
        compare(bench.screen, Workbench.WhatIf);
        verify(lab.session.description.includes("with its rates as measured"));
        click("liveButton");

        for (let outage = 0; outage < 3; ++outage) {
            after("kill", "live/note", note => note.text.includes("keeps trying"));
            after("start", "live/source", source => source.text === "Live");
        }
        after("leave", "caption", caption => caption.text.includes("Empty"));
        after("delete", "live/note", note => note.text.includes("may have been deleted"));
        compare(see("live/source").text, "Stopped");
    }
}
