"""All dialogs are built from the base class, the placement rules and the widgets here."""
