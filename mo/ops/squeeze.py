from mo.legacy.factory import factory_of

Squeeze = factory_of("Squeeze")
