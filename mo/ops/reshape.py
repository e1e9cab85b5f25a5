from mo.legacy.factory import factory_of

Reshape = factory_of("Reshape")
