import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Charts"

    function laneY(partition) {
        return (partition + 0.4) * see("lanes").height / see("lanes").count;
    }

    // Away from the name at the stretch's beginning.
    function laneColor(partition, time) {
        settle();
        return colorAt(see("lanes"), see("lanes").xAt(time), laneY(partition));
    }

    function hover(name, time, y) {
        settle();
        mouseMove(see(name), see(name).xAt(time), y);
        return see(name + "/tip/body").parent.children[0].text + "\n" + see(name + "/tip/body").text;
    }

    function value(text, name) {
        const found = new RegExp("([\\d.]+) · " + name).exec(text);
        verify(found, name + " is not in: " + text);
        return Number(found[1]);
    }

    function chooseChart(kind) {
        mouseMove(see("chartsTab"));
        click("chartsTab");
        click("chartKind");
        click("chartKind/" + kind);
    }

    function test_lanesShowWhoTrulyReads() {
        openPaused("mishaps.yaml");
        goTo(45);
        click("dataPanel/enlarge");
        const a = Theme.memberColor(0, false);
        const b = Theme.memberColor(1, false);
        compare([laneColor(0, 15), laneColor(2, 15), laneColor(0, 22), laneColor(2, 40)], [a, b, a, a]);
        verify(laneColor(2, 20).hslLightness > 0.5, "hatched");
        verify(/^b reads P2\n0:00.000 to 0:19.000 · 19 s$/.test(hover("lanes", 10, laneY(2))));
        verify(/^Nobody reads P3\n0:19.000 to/.test(hover("lanes", 22, laneY(3))));
        compare(see("lanes").xAt(30), see("lagChart").xAt(30));
    }

    function test_aGapShowsAmongMoreLanesThanPixels() {
        openPaused("crowd.yaml");
        goTo(20);
        const darkRows = () => {
            settle();
            const image = grabImage(bench);
            const at = see("lanes").mapToItem(bench, see("lanes").xAt(seconds() - 2), 0);
            return Array.from({length: see("lanes").height}, (_, y) => image.pixel(at.x, at.y + y)).filter(color => Qt.colorEqual(color, Theme.rebalancing)).length;
        };
        compare(darkRows(), 0);
        lab.sandbox.kill(0);
        pass(10);
        verify(darkRows() > 0);
    }

    function stoppedLanes() {
        settle();
        const lanes = see("lanes");
        let stopped = 0;
        for (let partition = 0; partition < lanes.count; ++partition) {
            const y = laneY(partition);
            let gap = false;
            for (let x = lanes.gutter; x < lanes.width; ++x)
                gap = gap || lanes.describe(x, y).startsWith("Nobody");
            stopped += gap ? 1 : 0;
        }
        return stopped;
    }

    function test_eagerStopsEveryLaneAndCooperativeOne() {
        click("billing/add");
        goTo(15);
        compare(stoppedLanes(), 6);
        lab.openExample(lab.examples.indexOf("Only what moves stops"));
        lab.playback.playing = false;
        goTo(15);
        compare(stoppedLanes(), 1);
    }

    function test_aClickSeeksAndSelects() {
        openPaused("mishaps.yaml");
        goTo(45);
        settle();
        mouseClick(see("lagChart"), see("lagChart").xAt(10), 20);
        fuzzyCompare(seconds(), 10, 0.1);
        compare(lab.session.selectedEvent, 0);
        mouseClick(see("lanes"), see("lanes").xAt(19) + 2, laneY(2));
        compare(see("clock").text, "0:19.000");
        verify(/b is killed/.test(see("caption").text) && lab.session.selectedEvent > 0);
    }

    function test_zoomAndPan() {
        goTo(60);
        settle();
        const chart = see("lagChart");
        const axis = chart.axis;
        compare([axis.from, axis.to], [0, 60]);
        const x = Math.round(chart.xAt(20));
        const under = chart.secondsAt(x);
        mouseWheel(chart, x, 20, 0, 480);
        verify(axis.to - axis.from < 20);
        fuzzyCompare(see("lanes").secondsAt(x), under, 0.001);
        mouseDrag(chart, x, 20, 100, 0);
        fuzzyCompare(chart.secondsAt(x + 100), under, 0.05);
        compare(see("clock").text, "1:00.000", "a drag is no click");
        for (let press = 0; press < 3; ++press)
            click("zoomOut");
        compare([axis.from, axis.to], [0, 60]);
        click("zoomIn");
        compare([axis.from, axis.to], [30, 60]);
        click("zoomReset");
        goTo(200);
        verify(axis.automatic && axis.from <= 200 && axis.to >= 200 && axis.to - axis.from === 120);
    }

    function test_eachChartGivesItsValues() {
        openPaused("mishaps.yaml");
        goTo(45);
        chooseChart(TimeChart.GroupLag);
        const groups = hover("chart", 24, 60);
        compare(value(groups, "mailer"), 0);
        chooseChart(TimeChart.PartitionLag);
        const partitions = hover("chart", 24, 60);
        compare([0, 1, 2, 3].reduce((sum, each) => sum + value(partitions, "P" + each), 0), value(groups, "billing"));
        verify(value(partitions, "P2") > value(partitions, "P0"));
        chooseChart(TimeChart.Backlog);
        const calm = hover("chart", 14, 60);
        verify(value(calm, "lag") > 40 && value(calm, "backlog") <= 2, calm);
        chooseChart(TimeChart.Throughput);
        const halved = hover("chart", 24, 60);
        compare([value(halved, "produced"), value(halved, "processed")], [20, 10]);
    }
}
