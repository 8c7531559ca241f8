pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import RebalanceLab

// All that a Document asks or reports, and the dropping of files and text on the window.
Item {
    id: root

    required property Document document

    DropArea {
        id: drops

        anchors.fill: parent
        enabled: !unsaved.shown && !recovery.shown
        // A modal sheet keeps drops from all that lies under it.
        parent: (sheet.shown ? sheet.dialog.background.parent : root) as Item

        onDropped: drop => {
            if (drop.hasUrls && sheet.shown)
                root.document.importer.addUrls(drop.urls);
            else if (drop.hasUrls)
                root.document.openUrls(drop.urls);
            else if (sheet.shown)
                root.document.importer.addText(drop.text);
            else
                root.document.openText(drop.text);
            // A move would make an editor delete the text that was dragged out of it.
            drop.accept(Qt.CopyAction);
        }

        FocusRing {
            anchors.margins: 0
            border.width: 4
            radius: 0
            visible: drops.containsDrag
        }
    }
    LazyDialog {
        id: sheet

        ImportSheet {
            importer: root.document.importer

            onSubmitted: root.document.openImport()
        }
    }
    LazyDialog {
        id: unsaved

        Dialog {
            acceptText: qsTr("Save")
            closePolicy: T.Popup.CloseOnEscape
            implicitWidth: 480 * Theme.growth
            objectName: "unsaved"
            otherText: qsTr("Don't save")
            title: qsTr("Save your work in the sandbox?")
            z: 1

            onClosed: root.document.goBack()
            onOtherChosen: root.document.discard()
            onSubmitted: root.document.save()

            DialogText {
                objectName: "unsaved/text"
                text: qsTr("“%1” has changes that are in no file yet.").arg(root.document.atStake)
            }
        }
    }
    LazyDialog {
        id: recovery

        Dialog {
            acceptText: qsTr("Recover")
            closePolicy: T.Popup.CloseOnEscape
            closeText: qsTr("Not now")
            implicitWidth: 520 * Theme.growth
            objectName: "recovery"
            otherText: qsTr("Delete it")
            title: qsTr("Recover your unsaved work?")

            onClosed: root.document.postponeRecoverable()
            onOtherChosen: root.document.discardRecoverable()
            onSubmitted: root.document.recover()

            DialogText {
                text: qsTr("Rebalance Lab ended before this run was saved:")
            }
            DialogText {
                font.weight: Font.DemiBold
                text: root.document.recoverable
            }
        }
    }
    TroubleDialog {
        id: openError

        comfort: qsTr("What was on screen is unchanged.")
        objectName: "openError"
        title: qsTr("That scenario cannot be opened")
    }
    TroubleDialog {
        id: linkError

        comfort: openError.comfort
        objectName: "linkError"
        title: qsTr("That link cannot be opened")
    }
    TroubleDialog {
        id: saveError

        comfort: qsTr("Nothing is lost: the run is still here, and no file has changed.")
        objectName: "saveError"
        offersSave: true
        title: qsTr("The run was not saved")

        onSaveRequested: root.document.saveAs()
    }
    TroubleDialog {
        id: damaged

        comfort: qsTr("It holds unsaved work from an earlier crash, but cannot be read. It has been set aside under this name.")
        objectName: "damaged"
        title: qsTr("A recovery file is damaged")
    }
    TroubleDialog {
        id: failure

        closeText: qsTr("Close")
        comfort: qsTr("This is a bug in Rebalance Lab. The clock is back at the start, and your actions and branches are kept. A saved run lets others see the bug too.")
        objectName: "failure"
        offersSave: root.document.modified
        title: qsTr("The simulation has stopped")

        onSaveRequested: root.document.saveAs()
    }
    Connections {
        function onAskingChanged(): void {
            root.document.asking ? unsaved.open() : unsaved.close();
        }

        function onImportRequested(): void {
            sheet.open();
        }

        function onLinkFailed(cause: string): void {
            linkError.tell(cause);
        }

        function onOpenFailed(cause: string): void {
            openError.tell(cause);
        }

        function onOpened(): void {
            sheet.close();
        }

        function onRecoverableChanged(): void {
            root.document.recoverable !== "" ? recovery.open() : recovery.close();
        }

        function onRecoveryDamaged(paths: string): void {
            damaged.tell(paths);
        }

        function onSaveFailed(cause: string): void {
            saveError.tell(cause);
        }

        target: root.document
    }
    Connections {
        function onErrorChanged(): void {
            if (root.document.lab.error !== "")
                openError.tell(root.document.lab.error);
        }

        function onFailed(cause: string): void {
            failure.tell(cause);
        }

        target: root.document.lab
    }
}
