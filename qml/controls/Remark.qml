import QtQuick
import QtQuick.Layouts
import RebalanceLab

// A Note that wraps, as a Paragraph does.
Note {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
}
