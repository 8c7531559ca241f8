import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The notes, the next step and the clock, for the speaker alone.
Window {
    id: root

    required property Lecture lecture
    readonly property SpeakerView speaker: lecture.speaker
    readonly property real half: Math.round((width - 60) * 0.56)

    color: Theme.background
    height: 620
    minimumHeight: 420
    minimumWidth: 760
    objectName: "speaker"
    title: qsTr("Speaker notes") + " – Rebalance Lab"
    width: 1000

    RowLayout {
        id: heading

        spacing: 18
        width: root.width - 2 * x
        x: 24
        y: 14

        Column {
            id: names

            Layout.fillWidth: true

            Heading {
                font.pixelSize: 24
                objectName: "speaker/heading"
                text: root.lecture.view.heading
                width: names.width
            }
            Label {
                color: Theme.muted
                objectName: "speaker/place"
                text: root.speaker.part + (root.speaker.step === "" ? "" : " · " + root.speaker.step)
            }
        }
        Strong {
            color: root.speaker.late ? Theme.danger : Theme.stable
            font.pixelSize: 18
            objectName: "speaker/pace"
            text: root.speaker.pace
        }
        Label {
            font.family: Theme.mono
            font.pixelSize: 44
            objectName: "speaker/elapsed"
            text: root.speaker.elapsed
        }
        Label {
            color: Theme.muted
            text: qsTr("of %1").arg(root.lecture.view.summary) + "\n" + root.speaker.timeOfDay
        }
    }
    ShareBar {
        id: progress

        least: height
        share: root.speaker.share
        width: heading.width
        x: heading.x
        y: heading.y + heading.height + 8
    }
    Sheet {
        id: notes

        height: root.height - y - 24
        label: qsTr("Speaker notes")
        objectName: "speaker/notes"
        source: root.lecture.view.notes
        textSize: 20
        width: root.half
        x: 24
        y: progress.y + progress.height + 14
    }
    Sheet {
        id: answer

        color: Theme.stableFill
        height: visible ? Math.round(notes.height * 0.46) : -12
        label: qsTr("The answer")
        objectName: "speaker/answer"
        source: root.speaker.answer
        visible: source !== ""
        width: root.width - x - 24
        x: notes.x + notes.width + 12
        y: notes.y
    }
    Sheet {
        height: root.height - y - 24
        label: root.speaker.nextLabel
        objectName: "speaker/next"
        source: root.speaker.next
        width: answer.width
        x: answer.x
        y: answer.y + answer.height + 12
    }

    // On a screen other than this one, if there is any. Returns whether there is.
    function placeBeside(projector: string): bool {
        const other = Array.from(Application.screens).find(each => each.name !== projector);
        // Only a dialog stays in front of the full screen.
        flags = (other ? Qt.Window : Qt.Dialog) | Qt.WindowDoesNotAcceptFocus;
        if (other) {
            screen = other;
            width = Math.min(1200, other.width - 80);
            height = Math.min(760, other.height - 120);
            x = other.virtualX + (other.width - width) / 2;
            y = other.virtualY + (other.height - height) / 2;
        }
        return other !== undefined;
    }

    component Sheet: Card {
        id: sheet

        required property string label
        required property string source
        property int textSize: 16

        radius: 12

        onSourceChanged: page.contentY = 0

        Page {
            id: page

            anchors.fill: parent

            Strong {
                color: Theme.muted
                text: sheet.label
            }
            ProseText {
                Layout.fillWidth: true
                font.pixelSize: sheet.textSize
                linked: false
                source: sheet.source
            }
        }
    }
}
