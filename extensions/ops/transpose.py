from mo.legacy.factory import factory_of

Transpose = factory_of("Transpose")
