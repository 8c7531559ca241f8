import QtQuick

// Its delegate is built when it is first wanted, and then kept.
Repeater {
    property bool wanted

    model: 0

    onWantedChanged: model = 1
}
