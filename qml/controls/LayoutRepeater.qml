import QtQuick

// A Repeater for inside a layout. Qt 6.4's layouts hold on to a removed item until the next frame, and crash if
// they are resized before that.
Repeater {
    id: root

    onItemRemoved: (index, item) => {
        if (item)
            item.parent = null;
        root.parent?.ensurePolished();
    }
}
