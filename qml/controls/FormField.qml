import QtQuick

// One line of a Form: a text to type, or with `choices` one to choose.
QtObject {
    required property string label
    // Of strings, as for Chooser.
    property var choices: null
    property int current
    property string text: choices ? choices[current] ?? "" : ""
    property string placeholder
    property bool shown: true
}
