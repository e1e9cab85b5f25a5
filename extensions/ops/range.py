from mo.legacy.factory import factory_of

Range = factory_of("Range")
