import QtQuick
import RebalanceLab

// Words for a screen reader alone, which it is given whenever they have changed and stood for a moment.
Item {
    id: root

    required property string text
    property int delay: 300

    Component.onCompleted: timer.restart()
    onTextChanged: timer.restart()
    onVisibleChanged: {
        words.said = "";
        timer.restart();
    }

    // Out of view while it has nothing to say, as a reader takes note of whatever appears.
    Item {
        id: words

        property string said

        Accessible.name: said
        Accessible.role: Accessible.Notification
        height: 1
        visible: said !== ""
        width: 1
    }
    Timer {
        id: timer

        // A reader drops what comes amid the many events of a new screen.
        interval: words.said === "" ? Math.max(1000, root.delay) : root.delay

        onTriggered: {
            words.said = root.visible ? root.text : "";
            if (words.visible)
                Announcer.announce(words);
        }
    }
}
