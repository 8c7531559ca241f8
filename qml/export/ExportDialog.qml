import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Exports a view of `lab`.
Dialog {
    id: root

    required property Lab lab

    signal notice(string text)

    acceptText: qsTr("Save…")
    // A stray click should not throw the work away.
    closePolicy: exporter.busy ? T.Popup.CloseOnEscape : T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    implicitWidth: 900 * Theme.growth
    objectName: "export"
    title: qsTr("Export")

    onAboutToShow: exporter.begin(lab, Theme.dark)
    onClosed: exporter.end()
    onSubmitted: {
        if (!exporter.busy)
            exporter.browse();
    }

    ExportModel {
        id: exporter

        objectName: "exportModel"

        onFinished: text => {
            root.close();
            root.notice(text);
        }
        onWorkChanged: root.error = error
    }
    RowLayout {
        spacing: 22

        ExportChoices {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredWidth: 330 * Theme.growth
            enabled: !exporter.busy
            exporter: exporter
        }
        ColumnLayout {
            spacing: Theme.gap

            Card {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.round(292 * Theme.growth)
                color: Theme.sunken

                ExportPreview {
                    Accessible.name: qsTr("Preview")
                    Accessible.role: Accessible.Graphic
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    model: exporter
                    objectName: "export/preview"
                }
                Label {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    clip: true
                    elide: Text.ElideNone
                    font.family: Theme.mono
                    font.pixelSize: Theme.smallText
                    objectName: "export/excerpt"
                    text: exporter.excerpt
                    verticalAlignment: Text.AlignTop
                }
            }
            RowLayout {
                Layout.preferredHeight: 32
                spacing: Theme.gap

                Button {
                    objectName: "export/copy"
                    text: qsTr("Copy to clipboard")
                    visible: !exporter.isFilm && !exporter.busy

                    onClicked: exporter.copy()
                }
                Note {
                    Layout.fillWidth: true
                    text: qsTr("It plays at story pace, and ends on this picture.")
                    visible: exporter.isFilm && !exporter.busy
                }
                Label {
                    text: qsTr("Exporting…")
                    visible: exporter.busy
                }
                ShareBar {
                    Accessible.name: qsTr("%1% done").arg(Math.round(100 * exporter.progress))
                    Accessible.role: Accessible.ProgressBar
                    Layout.fillWidth: true
                    implicitHeight: 8
                    objectName: "export/progress"
                    share: exporter.progress
                    visible: exporter.busy
                }
            }
        }
    }
}
