pragma ComponentBehavior: Bound

import QtQuick
import RebalanceLab

// What a lesson's step shows: a desk with its spotlight, or runs side by side.
Item {
    id: root

    required property LessonPage page
    required property Player player
    readonly property alias desk: desk
    // The card of the lower panels that the step is about.
    property string panelSpot
    // For a room: the stage is as large as it can be, and has only the panels that the step is about.
    property bool presenting
    // The teacher has left the script, and needs every control.
    property bool trying
    property bool spotlit: true
    // The step is about its panel alone, or its stage is only a map.
    readonly property bool panelLeads: page.panel !== "" && (Array.from(page.spots).join() === "panel" || page.stageSize.height > 1400)
    // Where it last stood, to tell how it came to this step.
    property string lastLesson
    property string lastPanel
    property int lastStep
    property int lastRun

    signal notice(string text)

    Component.onCompleted: arrange()

    Zoom {
        // In less room than the stage needs, all of it shrinks.
        height: root.height / scale
        scale: root.presenting ? root.roomScale() : Math.min(1, root.width / (desk.leastMain - 8))
        width: root.width / scale

        Desk {
            id: desk

            anchors.fill: parent
            captionCover: root.page.secretive ? qsTr("What will happen? Give your answer, and the run will show.") : ""
            lab: root.player.lab
            lower.wide: true
            lowerShare: root.presenting ? 0.56 : root.panelLeads ? 0.46 : 0.34
            overlays: true
            presenting: root.presenting
            sandboxShown: false
            shownParts: root.trying ? Array.from(root.page.parts).concat(["groups", "controls", "settings"]) : root.presenting ? Array.from(root.page.parts).filter(part => part !== "panels" && part !== "settings") : root.page.parts
            sparseSize: root.presenting ? Qt.size(Math.min(960, root.page.stageSize.width) * Theme.growth, root.page.stageSize.height * 0.8) : Qt.size(root.page.stageSize.width * Theme.growth, root.page.stageSize.height)
            visible: !root.page.compares

            onNotice: text => root.notice(text)
        }
        Spotlight {
            anchors.fill: parent
            objectName: "spotlight"
            spots: root.objectNames(root.page.spots)
            veiled: root.page.veiled && !desk.subject.diagram && !desk.inspector.open && !desk.sandboxShown ? desk.stage : null
            visible: root.spotlit && desk.visible && root.page.spots.length > 0
        }
        SceneMark {
            id: mark

            height: desk.presenting ? desk.height : desk.stage.height * desk.stage.parent.scale + 2 * desk.gap
            visible: desk.visible
            width: desk.width
        }
        Once {
            wanted: root.page.compares

            ComparisonView {
                anchors.fill: parent
                anchors.margins: Theme.gap
                comparison: root.player.comparison
                half: !root.presenting || root.page.running || comparison.playing ? ComparisonView.Half.Both : root.page.done ? ComparisonView.Half.Results : ComparisonView.Half.Stages
                showsScores: root.page.done
                takesKeys: !root.presenting
                visible: root.page.compares
            }
        }
    }
    Connections {
        function onStaged(): void {
            root.arrange();
        }

        target: root.player
    }

    function arrange(): void {
        if (lastLesson !== page.title)
            desk.dataTab = 0;
        // In a challenge the learner arranges the panels, unless the step turns to one.
        if (presenting || !page.challenge || page.panel !== "" && (!page.done || page.panel !== lastPanel)) {
            const card = desk.lower.show(page.panel);
            desk.chartsShown = page.panel !== "";
            desk.lower.enlarged = presenting && panelLeads ? card : null;
            desk.lower.only = card;
            panelSpot = card ? card.objectName : "";
        } else if (page.panel === "") {
            desk.lower.only = null;
        }
        lastPanel = page.panel;
        desk.subject.chosen = page.stage;
        desk.subject.before = "protocol";
        markScene();
        desk.sandboxShown = trying && desk.sandboxShown;
        desk.inspector.open = false;
        desk.inspector.showNamed(page.inspect);
    }
    function markScene(): void {
        const moved = lastLesson === page.title && lastStep !== page.step;
        if (moved && lastRun !== page.runNumber)
            mark.show(page.step > lastStep ? qsTr("New run") : qsTr("Earlier run"), true);
        else if (moved && page.step === lastStep + 1 && page.timeSkipped !== "")
            mark.show(page.timeSkipped, false);
        else if (moved || page.done || lastLesson !== page.title)
            mark.hide();
        [lastLesson, lastStep, lastRun] = [page.title, page.step, page.runNumber];
    }
    // The desk enlarges its stage and its panels by itself.
    function roomScale(): real {
        const needed = !page.compares ? (desk.chartsShown ? 400 : 290) : page.running ? 480 : page.done ? 330 : 370;
        const fitting = Math.min(width / desk.leastMain, height / needed);
        return fitting >= 1.25 && page.compares ? 1.25 : Math.max(0.5, Math.min(1, fitting));
    }
    function objectNames(spots: var): var {
        const special = {
            "caption": "captionBar",
            "panel": panelSpot,
            "timeline": "timelineSpot"
        };
        const names = [];
        for (let index = 0; index < spots.length; ++index)
            names.push(Object.keys(special).includes(spots[index]) ? special[spots[index]] : spots[index]);
        return names;
    }
}
