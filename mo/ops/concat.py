from mo.legacy.factory import factory_of

Concat = factory_of("Concat")
