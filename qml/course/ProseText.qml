import QtQuick
import RebalanceLab

// A lesson's text. Glossary escapes it, so its own few marks are the only markup.
Text {
    id: root

    property string source
    property bool linked: true

    Accessible.name: Glossary.plain(source)
    Accessible.role: Accessible.StaticText
    color: Theme.text
    font.family: Theme.sans
    font.pixelSize: Theme.bodyText
    lineHeight: 1.15
    text: Glossary.prose(source, Theme.mono, font.pixelSize, linked ? Theme.accent : "transparent")
    textFormat: Text.RichText
    visible: source !== ""
    wrapMode: Text.Wrap

    onLinkActivated: link => Glossary.show(link)

    TermTip {
        link: root.hoveredLink
    }
}
