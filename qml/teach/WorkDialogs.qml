pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// What a draft or a playlist has to ask and to tell.
Item {
    id: root

    required property KeptWork work
    required property string title

    signal notice(string text)
    signal refused(string title, string cause)

    Connections {
        function onNotice(text: string): void {
            root.notice(text);
        }
        function onRefused(cause: string): void {
            root.refused(root.title, cause);
        }
        function onReplacing(): void {
            asking.open();
        }

        target: root.work
    }
    LazyDialog {
        id: asking

        Dialog {
            acceptText: qsTr("Replace it")
            objectName: "replaceWork"
            title: root.title

            onSubmitted: {
                close();
                root.work.discard();
            }

            DialogText {
                text: Glossary.keepingWords(qsTr("What you see behind this has not been saved. To keep it, cancel and save it first."))
            }
        }
    }
}
