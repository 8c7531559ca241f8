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
    // The comparison is built when it is first wanted, and then kept.
    property bool compared

    signal notice(string text)

    Component.onCompleted: arrange()

    Zoom {
        // In less room than the stage needs, all of it shrinks.
        height: root.height / scale
        scale: Math.min(1, root.width / (desk.leastMain - 8))
        width: root.width / scale

        Desk {
            id: desk

            anchors.fill: parent
            captionCover: root.page.secretive ? qsTr("What will happen? Pick an answer, and the run will show.") : ""
            lab: root.player.lab
            lowerShare: 0.33
            overlays: true
            sandboxShown: false
            shownParts: root.page.parts
            sparseSize: Qt.size(root.page.stageSize.width * Theme.growth, root.page.stageSize.height)
            visible: !root.page.compares

            onNotice: text => root.notice(text)
        }
        Spotlight {
            anchors.fill: parent
            objectName: "spotlight"
            spots: root.objectNames(root.page.spots)
            veiled: root.page.veiled && !desk.inspector.open && !desk.sandboxShown ? desk.stage : null
            visible: desk.visible && root.page.spots.length > 0
        }
        When {
            active: root.compared

            ComparisonView {
                anchors.fill: parent
                anchors.margins: Theme.gap
                comparison: root.player.comparison
                showsScores: root.page.done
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
        compared = compared || page.compares;
        // In a challenge the learner arranges the panels.
        if (!page.challenge || page.panel !== "" && !page.done) {
            const card = desk.lower.show(page.panel);
            desk.chartsShown = page.panel !== "";
            desk.lower.enlarged = null;
            desk.lower.only = page.challenge ? null : card;
            panelSpot = card ? card.objectName : "";
        }
        desk.sandboxShown = false;
        desk.inspector.open = false;
        desk.inspector.showNamed(page.inspect);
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
