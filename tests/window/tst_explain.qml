import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Explain"

    function drop(...names) {
        bench.document.openUrls(names.map(name => Qt.resolvedUrl("../" + name)));
        tryVerify(() => !find("logs/progress"), patience);
    }

    function test_aLogIsExplainedPlayedAndTriedAgain() {
        drop("conformance/logs/current/hang-and-resume.log");
        compare(see("incident/headline").text, "A consumer took too long between two polls.");
        verify(see("incident/summary").text.startsWith("The logs show 3 rebalances"));
        verify(!find("incident/quote"));
        click("incident/row/5");
        compare(see("incident/quote").text, "consumer poll timeout has expired");
        compare(see("b").view.partitions.length, 3);
        click("nextRebalance");
        click("nextRebalance");
        compare(see("a").view.partitions.length, 6);

        click("incident/lesson");
        compare(bench.lessons.lessonId, "alive-but-stuck");
        click("logsButton");
        click("incident/whatIf");
        compare(bench.screen, Workbench.WhatIf);
        compare(lab.session.title, "billing");
        verify(bench.document.modified);
    }

    function test_morePastesAddUpAndABadOneLosesNothing() {
        const pod = "[Consumer clientId=c, groupId=g] ";
        copy("10:00:03 " + pod + "Request joining group due to: group is already rebalancing\n10:00:04 " + pod + "Successfully joined group with generation 8");
        bench.document.paste();
        tryVerify(() => find("incident/headline"), patience);
        compare(see("incident/headline").text, "These logs do not show the cause.");
        copy("10:00:01 Preparing to rebalance group g with old generation 7 (reason: removing member <b>m</b> on heartbeat expiration)");
        bench.document.paste();
        tryVerify(() => find("incident/headline")?.text.includes("session timed out"), patience);
        compare(see("incident/source").text, "From 2 logs");

        drop("none.log");
        verify(see("incident/note").text.includes("cannot open the file"));
        compare(see("incident/source").text, "From 2 logs");
        click("incident/clear");
        see("logs/paste");
    }

    function test_eachGroupHasItsOwnStory() {
        drop("formats/logs/sarama-more-partitions.log", "formats/logs/spring-boot-slow-batch.log");
        compare(see("incident").playback.session.title, "invoice-renderer");
        click("incident/group");
        click("incident/group/1");
        compare(see("incident/headline").text, "The group's topics or their partitions changed.");
    }

    function test_readingCanBeCancelled() {
        bench.document.openUrls([Qt.resolvedUrl("../conformance/logs/current/stop.log")]);
        find("logs/progress").jobs.cancel();
        see("logs/paste");
    }

    function test_aConsumersStartIsStillForTheImport() {
        copy("ConsumerConfig values:\n\tgroup.id = g\n[Consumer clientId=c, groupId=g] Successfully joined group with generation 1");
        bench.document.paste();
        verify(see("import/verdict").text.startsWith("g ·"));
    }

    function test_aWrongAddressSaysSo() {
        bench.choose(Workbench.Live);
        type("connect/server", "no port");
        click("connect/go");
        verify(see("connect/error").text.includes("a host and a port"));
    }
}
