from mo.legacy.factory import factory_of

Const = factory_of("Const")
