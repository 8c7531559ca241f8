import QtQuick
import RebalanceLab

// All text goes through here, so that a name from a file is never read as markup.
Text {
    color: Theme.text
    elide: Text.ElideRight
    font.family: Theme.sans
    font.pixelSize: Theme.bodyText
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
