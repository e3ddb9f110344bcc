"""What macOS is told about the app."""

from lvbgui import __version__

_DOCUMENT = "org.lvbgui.document"

INFO_PLIST = {
    "CFBundleVersion": __version__,
    "CFBundleShortVersionString": __version__,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "lvbgui document",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_DOCUMENT],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _DOCUMENT,
            "UTTypeDescription": "lvbgui document",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["lvb"]},
        }
    ],
}
