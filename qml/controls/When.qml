import QtQuick

// Its delegate exists only while it is active. Qt 6.4's Loader cannot load a bound component.
Repeater {
    property bool active

    model: active ? 1 : 0
}
