<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?" element_type="u16"/><output><port id="0" precision="U16" names="x"><dim>-1</dim></port></output></layer>
<layer id="1" name="y/Const" type="Const" version="opset1"><data element_type="u16" shape="" offset="0" size="2"/><output><port id="0" precision="U16"></port></output></layer>
<layer id="2" name="y" type="BitwiseXor" version="opset13"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="invert_u16_by_xor"/></rt_info><input><port id="0" precision="U16"><dim>-1</dim></port><port id="1" precision="U16"></port></input><output><port id="2" precision="U16" names="y"><dim>-1</dim></port></output></layer>
<layer id="3" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="U16"><dim>-1</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
