import QtQuick
import RebalanceLab

// Says for a moment that the stage does not go on from where it was: a new run begins, or time was skipped.
Item {
    id: root

    function show(words: string, cut: bool): void {
        label.text = words;
        scissors.visible = cut;
        life.restart();
        if (cut && Theme.animated)
            fade.restart();
    }
    function hide(): void {
        life.stop();
    }

    Rectangle {
        id: curtain

        anchors.fill: parent
        color: Theme.background
        opacity: 0
    }
    NumberAnimation {
        id: fade

        duration: 3 * Theme.motion
        easing.type: Easing.InCubic
        from: 1
        property: "opacity"
        target: curtain
        to: 0
    }
    Rectangle {
        anchors.centerIn: parent
        color: Theme.captionFill
        height: 46
        objectName: "sceneMark"
        radius: 23
        visible: life.running
        width: row.width + 44

        Row {
            id: row

            anchors.centerIn: parent
            spacing: 10

            Icon {
                id: scissors

                anchors.verticalCenter: parent.verticalCenter
                color: Theme.captionText
                height: 20
                name: "cut"
                width: 20
            }
            Heading {
                id: label

                color: Theme.captionText
                font.pixelSize: Theme.titleText + 3
                objectName: "sceneMark/text"
            }
        }
    }
    Timer {
        id: life

        interval: 1300
    }
}
